import logging
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

import redis
from django.core.cache.backends.redis import RedisCache

logger = logging.getLogger(__name__)

REST_SECONDS = 10  # a turn makes several calls, and each would wait for a Redis that hangs


def _or_else(method: Callable[..., Any], miss: Callable[..., Any], *, always_try: bool = False) -> Any:
    @wraps(method)
    def forgiving(self: "ForgivingRedisCache", *args: Any, **kwargs: Any) -> Any:
        try:
            if always_try or time.monotonic() > self.resting_until:
                return method(self, *args, **kwargs)
        except redis.RedisError as error:
            logger.warning("The cache is unavailable: %s", type(error).__name__)
            if isinstance(error, redis.TimeoutError):
                type(self).resting_until = time.monotonic() + REST_SECONDS
        return miss(*args, **kwargs)

    return forgiving


class ForgivingRedisCache(RedisCache):
    """Acts as an empty cache while Redis is down: all that it holds can be rebuilt from the database."""

    resting_until = 0.0  # on the class, because each thread has an instance of its own

    get = _or_else(RedisCache.get, lambda key, default=None, version=None: default)
    get_many = _or_else(RedisCache.get_many, lambda *_, **__: {})
    add = _or_else(RedisCache.add, lambda *_, **__: True)
    incr = _or_else(RedisCache.incr, lambda *_, **__: 1)
    set = _or_else(RedisCache.set, lambda *_, **__: None)
    # These may be erasures.
    delete = _or_else(RedisCache.delete, lambda *_, **__: False, always_try=True)
    delete_many = _or_else(RedisCache.delete_many, lambda *_, **__: None, always_try=True)
