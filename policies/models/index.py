"""What search is built from, kept in the database because processes share no disk."""

import uuid

from django.db import models


class Analysis(models.Model):
    """The morphemes of one piece of catalogue text. Finding them is the slow part of indexing."""

    digest = models.CharField(primary_key=True, max_length=32)
    terms = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class Embedding(models.Model):
    """A vector that was paid for, so that the same text is never sent to the same model again."""

    model = models.CharField(max_length=200)
    digest = models.CharField(max_length=32)
    vector = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "digest"], name="one_embedding_per_text")]

    def __str__(self) -> str:
        return self.digest


class IndexVersion(models.Model):
    """One state of the catalogue, indexed. Servers follow the newest row."""

    # Names the version's vectors in Chroma. Unlike the id, it is not reused when a database is replaced.
    token = models.UUIDField(default=uuid.uuid4, editable=False)
    fingerprint = models.CharField(max_length=32)
    embedder = models.CharField(max_length=200)
    size = models.PositiveIntegerField(default=0)
    # Raised when staff change the vocabulary, which needs no new index.
    revision = models.PositiveIntegerField(default=0)
    built_at = models.DateTimeField(auto_now_add=True)
    # Last, because SQLite reads through every earlier column, and each question reads the others.
    latent_model = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return self.token.hex
