import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)


def _or_else(method: Callable[..., Any], miss: Callable[..., Any]) -> Any:
    @wraps(method)
    def forgiving(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        try:
            return method(self, *args, **kwargs)
        except RedisError as error:
            logger.warning("The cache is unavailable: %s", type(error).__name__)
            return miss(*args, **kwargs)

    return forgiving


class ForgivingRedisCache(RedisCache):
    """Acts as an empty cache while Redis is down: all that it holds can be rebuilt from the database."""

    get = _or_else(RedisCache.get, lambda key, default=None, version=None: default)
    get_many = _or_else(RedisCache.get_many, lambda *_, **__: {})
    add = _or_else(RedisCache.add, lambda *_, **__: True)
    incr = _or_else(RedisCache.incr, lambda *_, **__: 1)
    set = _or_else(RedisCache.set, lambda *_, **__: None)
    delete = _or_else(RedisCache.delete, lambda *_, **__: False)
    delete_many = _or_else(RedisCache.delete_many, lambda *_, **__: None)
