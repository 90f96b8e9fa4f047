"""Where results go: masks, overlay video, tracks, events, snapshots and clips."""
