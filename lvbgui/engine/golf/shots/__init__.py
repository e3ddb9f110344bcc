"""One golf hole, shot by shot: which club, and where to aim. All lengths are in yards."""
