"""Settings by topic. `docs/settings.md` describes the ones that an operator may set."""

import django_stubs_ext

from config.settings.catalogue import *
from config.settings.chat import *
from config.settings.memory import *
from config.settings.operations import *
from config.settings.services import *
from config.settings.sign_in import *
from config.settings.web import *

# Lets annotations such as `ModelAdmin[Room]` be evaluated at run time.
django_stubs_ext.monkeypatch()
