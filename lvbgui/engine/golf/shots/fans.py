"""Every shot from some origins, by quadrature on a polar fan of the ground in front of each.

A shot's length and direction are independent, so the expectation of any value over its outcomes is

    E[origin, length, aim] = sum over r, a of by_length[length, r] * value[r, a] * by_angle[a, aim]

summed over clean shots and mishits: one gather and two matrix products for all lengths and aims.
Angles are counted in SDs of the origin's full shot, so that origins can share `by_angle`.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.shots.flight import Flights
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.origins import Origins
from lvbgui.engine.golf.shots.plane import Places, Reals, unit_vectors
from lvbgui.engine.golf.shots.skill import MISHIT_LENGTHS, MISHIT_WIDENING, Skill

WIDEST_AIM = 4.5
_TAIL = 3.5
_WIDEST_SD = 0.35
_BATCH = 16


class Mesh(NamedTuple):
    """Sets how fine a fan is. Spreads that differ by less than the share `alike` count as one."""

    radii: int
    angles: int
    alike: float


class Fans:
    """Values every length and aim from each origin.

    `lengths` is (origins, lengths) in yards. `aims` are in SDs, and the middle one is 0. A wet
    ball takes the relief with the least of `values`, which are by state.
    """

    def __init__(
        self,
        ground: Ground,
        skill: Skill,
        origins: Origins,
        lengths: Floats,
        aims: Floats,
        mesh: Mesh,
        values: Floats,
    ) -> None:
        self.origins, self.lengths = origins, lengths
        self._outcome_count = 2 * len(ground.lies)
        direction_sd, length_sd = origins.spreads(skill, lengths)
        sd = np.minimum(origins.spreads(skill, origins.full[:, None])[0], _WIDEST_SD)

        # The flag falls midway between samples, so that it is missed alike from every origin.
        furthest = (lengths * (1 + _TAIL * length_sd)).max(axis=1)
        step = origins.full / np.maximum(np.floor(mesh.radii * origins.full / furthest), 1)
        self._by_length = _length_weights(
            lengths / step[:, None], length_sd, skill.mishits[origins.lies], mesh.radii
        )
        # Rays are closest together straight ahead.
        edges = np.sinh(np.linspace(-1.3, 1.3, mesh.angles + 1)) / np.sinh(1.3)
        edges *= abs(aims).max() + _TAIL * (1 + abs(skill.skew)) + 1 / (1 + abs(aims).max())
        widths, kinds = np.unique(
            np.rint(np.log(direction_sd / sd) / mesh.alike), return_inverse=True
        )
        self._kinds = kinds.reshape(lengths.shape)
        self._by_angle = _angle_weights(edges, aims, np.exp(widths * mesh.alike), skill.skew)

        angles = origins.headings[:, None] + sd * (edges[1:] + edges[:-1]) / 2
        self.flights = Flights(ground, skill.drive, origins, step, angles, mesh.radii)
        self.flights.take_relief(values)

        directions = unit_vectors(origins.headings[:, None] + sd * aims).astype(np.complex64)
        shots = lengths.astype(np.float32)[..., None] * directions[:, None]
        self.targets: Places = origins.places.astype(np.complex64)[:, None, None] + shots
        self.allowed = ground.cell_corridor.take(ground.cells_at(self.targets))
        self.allowed[..., len(aims) // 2] = True

    def expected(self, values: Reals) -> Reals:
        """Average a value of each outcome: (origins, lengths, aims), infinite for a barred aim."""
        samples = values.astype(np.float32).take(self.flights.outcomes).transpose(0, 2, 1)
        origins, lengths, _, radii = self._by_length.shape
        by_ray = (self._by_length.reshape(origins, -1, radii) @ samples).reshape(
            origins * lengths, -1
        )
        expected = np.empty((len(by_ray), self.allowed.shape[-1]), dtype=np.float32)
        for kind, weights in enumerate(self._by_angle):
            rows = np.flatnonzero(self._kinds == kind)
            expected[rows] = by_ray[rows] @ weights.reshape(len(weights), -1).T
        return np.where(self.allowed, expected.reshape(self.allowed.shape), np.float32(np.inf))

    def chances(self, origins: Ints, lengths: Ints, aims: Ints) -> Reals:
        """Give the chances (shots, outcomes) of shots that are named by their three indexes."""
        by_angle = self._by_angle[self._kinds[origins, lengths], aims].transpose(0, 2, 1)
        by_length, count = self._by_length[origins, lengths], self._outcome_count
        chances = np.empty((len(origins), count), dtype=np.float32)
        # In batches that stay in the processor's cache.
        for first in range(0, len(origins), _BATCH):
            batch = np.s_[first : first + _BATCH]
            outcomes = self.flights.outcomes[origins[batch]]
            slots = outcomes + count * np.arange(len(outcomes))[:, None, None]
            weights = by_angle[batch] @ by_length[batch]
            sums = np.bincount(slots.ravel(), weights.ravel(), count * len(slots))
            chances[batch] = sums.reshape(-1, count)
        chances /= chances.sum(axis=1, keepdims=True)
        return chances


def _bell(z: Reals) -> Reals:
    """Turn `z` into the normal curve, floored as subnormal numbers slow a matrix product down."""
    z *= z
    z *= -0.5
    return np.exp(np.maximum(z, -18, out=z), out=z)


def _length_weights(steps: Floats, sd: Floats, mishits: Floats, radii: int) -> Reals:
    """Weigh radii: (origins, lengths, clean or mishit, radii), for lengths in the fan's steps."""
    length = steps.astype(np.float32)[..., None]
    edges = np.arange(radii + 1, dtype=np.float32)
    clean = _bell((edges[1:] - 0.5 - length) / np.maximum(sd[..., None] * length, 0.5, dtype="f4"))
    share = mishits.astype(np.float32)[:, None, None]
    clean *= (1 - share) / clean.sum(axis=-1, keepdims=True)
    shortest, longest = MISHIT_LENGTHS
    covered = np.minimum(np.maximum(edges / length, shortest), longest)
    return np.stack([clean, np.diff(covered) * (share / (longest - shortest))], axis=2)


def _angle_weights(edges: Floats, aims: Floats, sds: Floats, skew: float) -> Reals:
    """Weigh angles: (sds, aims, clean or mishit, angles). A usual miss makes a split normal."""
    off_line = (edges[1:] + edges[:-1]) / 2 - aims[:, None]
    z = (off_line / (1 + skew * np.sign(off_line))).astype(np.float32)
    widths = np.multiply.outer(sds, [1, MISHIT_WIDENING]).astype(np.float32)
    weights = _bell(z[:, None] / widths[:, None, :, None]) * np.diff(edges).astype(np.float32)
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights
