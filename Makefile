PYTHON ?= python3
BIN := .venv/bin
TRANSLATIONS := $(patsubst %.po,%.mo,$(shell find locale -name '*.po'))
LOCK := uv pip compile -q pyproject.toml --universal --python-version 3.11 --no-annotate --custom-compile-command "make lock"

# The venv keeps a copy of each lock that it has installed, so an unchanged one costs nothing.
# A lock needs no resolving, and pip would compile on one core.
sync = cmp -s $(1) .venv/$(1) || { echo "Installing $(1), which takes a few minutes" \
	&& $(BIN)/pip install -q --no-deps --no-compile -r $(1) \
	&& { $(BIN)/python -W ignore -m compileall -qq -j 0 -x /tests/ .venv/lib; cp $(1) .venv/; }; }

# Without compiled files, each of the processes that the tests start would take seconds longer.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint install install-dev packages messages lock

run: install
	$(BIN)/python manage.py serve

test: install-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: packages $(TRANSLATIONS)

install-dev: install
	@$(call sync,requirements-dev.txt)

packages:
	@test -d .venv || $(PYTHON) -m venv .venv
	@$(call sync,requirements.txt)

%.mo: %.po | packages
	@$(BIN)/pybabel -q compile --locale ko --input-file $< --output-file $@

# These two are for maintainers, and need gettext and uv.
messages: install
	$(BIN)/python manage.py makemessages --locale ko --no-location --no-obsolete --ignore tests --ignore var

lock:
	$(LOCK) --extra translations -o requirements.txt
	$(LOCK) --all-extras -c requirements.txt -o requirements-dev.txt
