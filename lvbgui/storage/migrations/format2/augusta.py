"""The course that came with the last release of format 2, and that its libraries only name."""

from lvbgui.storage.decoding import Json

_HOLES = (
    (4, 5, 445, (0, 0, 28, 203, 64, 6, 1)),
    (5, 18, 575, (0, 12, 159, 112, 16, 3, 0)),
    (4, 12, 350, (0, 0, 65, 183, 48, 5, 1)),
    (3, 8, 240, (0, 0, 31, 216, 53, 1, 1)),
    (4, 1, 495, (0, 0, 12, 202, 82, 6, 0)),
    (3, 9, 180, (0, 0, 42, 204, 53, 3, 0)),
    (4, 6, 450, (0, 0, 39, 180, 81, 1, 1)),
    (5, 15, 570, (0, 1, 118, 159, 22, 2, 0)),
    (4, 13, 460, (0, 0, 54, 209, 34, 5, 0)),
    (4, 4, 495, (0, 0, 26, 196, 76, 4, 0)),
    (4, 2, 505, (0, 0, 25, 191, 79, 6, 1)),
    (3, 10, 155, (0, 0, 56, 200, 32, 10, 4)),
    (5, 16, 510, (0, 8, 139, 119, 34, 2, 0)),
    (4, 11, 440, (0, 0, 48, 199, 50, 5, 0)),
    (5, 17, 530, (0, 14, 140, 109, 32, 6, 1)),
    (3, 14, 170, (0, 0, 77, 190, 31, 4, 0)),
    (4, 7, 440, (0, 0, 31, 207, 63, 1, 0)),
    (4, 3, 465, (0, 0, 32, 186, 76, 8, 0)),
)
"""Par, stroke index, yards, and the scores of the 2020 Masters from albatross up."""

AUGUSTA: Json = {
    "id": "augusta",
    "name": "Augusta National, 2020 Masters",
    "unit": "yards",
    "tees": [
        {
            "id": "masters",
            "name": "Masters",
            "holes": [
                {"par": par, "stroke_index": stroke_index, "length": length, "tally": tally}
                for par, stroke_index, length, tally in _HOLES
            ],
        }
    ],
}
