"""A format changes only with its version. docs/formats/documents.md says how to change one."""

import json

import pytest
from msgspec.structs import replace

from lvbgui.library.entries import Profile
from lvbgui.presets.banners import presets
from lvbgui.storage import documents, library_format
from tests.support.formats import FORMATS, schema_of, unused_fields
from tests.support.paths import DATA


@pytest.mark.parametrize("name", FORMATS)
def test_the_schema_has_not_changed_without_a_new_version(name):
    assert schema_of(name) == FORMATS[name].with_suffix(".schema").read_text("utf-8")


def test_the_samples_use_every_field():
    document, damaged = documents.load(FORMATS["document"])
    own = library_format.load(FORMATS["library"])
    assert not damaged
    assert unused_fields((document, own)) == []
    assert replace(own.library, histories=(), profile=Profile()) == document.library
    assert own.questions == document.questions


def test_every_released_banner_keeps_its_id_its_pool_and_its_models_ids():
    """Accounts refer to them."""
    released = json.loads((DATA / "libraries/banner-ids.json").read_bytes())
    for banner_id, (pool, models, situations) in released.items():
        banner = presets()[banner_id]
        assert banner.pool_id == pool
        assert set(models) <= {model.id for model in banner.models}
        assert set(situations) <= {state.situation for state in banner.models[0].rule.states}
