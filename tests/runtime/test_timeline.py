"""Time and pace, against made-up clocks."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edgebgs.runtime.frame import Frame
from edgebgs.runtime.sources.backlog import MAX_BYTES, Backlog, Pace, Piece
from edgebgs.runtime.sources.base import Outage
from edgebgs.runtime.sources.timeline import LiveTimeline, recorded_times

seeded = settings(derandomize=True, database=None, deadline=None)
any_stamps = st.lists(st.none() | st.floats(-1e9, 1e9) | st.floats(0, 3), max_size=60)
leaps = st.floats(11, 1e6) | st.floats(-1e6, -2)
TRUE = np.arange(1200) / 10


def recorded(stamps, breaks):
    return [time_s for _, time_s in recorded_times(enumerate(stamps), 0.1, breaks)]


def live(stamps, arrivals):
    timeline = LiveTimeline()
    timeline.restart(5)
    times = [timeline.place(stamp_s, arrived_s) for stamp_s, arrived_s in zip(stamps, arrivals, strict=True)]
    return np.array(times), timeline


def in_bursts(times, burst_s):
    return np.ceil(times / burst_s + 1e-9) * burst_s if burst_s else times


@seeded
@given(any_stamps, st.booleans())
def test_any_stamps_give_times_that_rise_from_zero(stamps, breaks):
    for times in recorded(stamps, breaks), live(stamps, TRUE[: len(stamps)])[0]:
        assert len(times) == len(stamps)
        assert list(times[:1]) in ([], [0])
        assert (np.diff(times) > 0).all()
        assert np.isfinite(times).all()


@seeded
@given(st.integers(1, 97), leaps, st.booleans())
def test_a_stray_stamp_changes_nothing(place, leap_s, breaks):
    stamps = TRUE[:100] + leap_s * (np.arange(100) == place)
    assert recorded(stamps, breaks) == pytest.approx(TRUE[:100], abs=1e-3)


@seeded
@given(st.integers(1, 97), leaps)
def test_a_leap_is_a_break_where_the_format_has_them_and_else_a_gap(place, leap_s):
    stamps = TRUE[:100] + leap_s * (np.arange(100) >= place)
    assert recorded(stamps, True) == pytest.approx(TRUE[:100], abs=1e-3)
    assert recorded(stamps, False) == pytest.approx(stamps if leap_s > 0 else TRUE[:100], abs=1e-3)


@seeded
@given(st.integers(60, 290), leaps, st.booleans(), st.sampled_from([0, 0.6, 1, 4]))
def test_live_time_outlasts_leaps_strays_and_bursts(place, leap_s, stray, burst_s):
    true = TRUE[:300]
    stamps = true + leap_s * (np.arange(300) == place if stray else np.arange(300) >= place)
    assert live(stamps, in_bursts(true, burst_s) + 50)[0] == pytest.approx(true, abs=0.11)


@pytest.mark.parametrize("rate", [0, 0.4, 0.9, 0.999, 1.001, 1.1, 2.5])
def test_a_camera_whose_clock_runs_wrong_is_timed_by_the_wall(rate):
    times, timeline = live(TRUE * rate, TRUE)
    assert (times + timeline.zero_s)[300:] == pytest.approx(TRUE[300:], abs=1)


def test_frames_that_a_camera_never_sent_leave_their_gap():
    true = np.delete(TRUE, range(100, 130))
    assert live(true, true)[0] == pytest.approx(true)


def test_a_burst_without_stamps_is_spread():
    assert np.diff(live([None] * len(TRUE), in_bursts(TRUE, 1))[0])[200:].max() < 0.13


def analysed(burst_s, cost_s, hiccup_s=0.0, every=1):
    """The times of the frames that a model of this cost gets, and how late each is."""
    arrivals, pace, now_s, taken, seen = in_bursts(TRUE, burst_s), Pace(), 0.0, [], -1
    for index, time_s in enumerate(TRUE):
        frame = Frame((1, 1), time_s, index)
        frame.arrived_s, now_s = arrivals[index], max(now_s, arrivals[index])
        if not (pace.is_overdue(frame, 0.1, now_s) and arrivals[min(index + 1, len(TRUE) - 1)] <= now_s):
            taken.append((time_s, now_s - time_s))
            pace.analysed(
                now_s,
                now_s := now_s + cost_s * (index % every == 0 or index - 1 != seen) + hiccup_s * (index % 100 == 50),
            )
            seen = index
    return np.array(taken).T


@pytest.mark.parametrize("burst_s", [0, 1, 6])
def test_only_a_model_that_is_too_slow_loses_frames_and_it_loses_them_evenly(burst_s):
    assert len(analysed(burst_s, 0.085)[0]) == len(analysed(burst_s, 0.05, hiccup_s=2)[0]) == len(TRUE)
    times, late = analysed(burst_s, 0.25)
    assert late[10:].max() < burst_s + 0.4
    assert np.diff(times[10:]).max() < 0.45 + 0.1 * burst_s


def test_a_slow_model_stays_fresh_though_most_frames_cost_nothing():
    assert len(analysed(0, 0.25, every=3)[0]) == len(TRUE)
    assert analysed(0, 0.5, every=3)[1][20:].max() < 1


@pytest.mark.parametrize(("size", "step_s", "most"), [(2**20, 0.001, MAX_BYTES // 2**20), (10, 0.1, 101)])
def test_the_backlog_is_bounded_and_resumes_at_a_key_frame(size, step_s, most):
    backlog, outage = Backlog(), Outage("gone")
    backlog.put(outage, 10)
    for index in range(1000):
        backlog.put(Piece(None, size, index % 10 == 0, index * step_s), 10)
    assert backlog.take() is outage
    pieces = list(iter(backlog.take, None))
    assert math.floor(most * 0.6) < len(pieces) <= most
    assert pieces[0].key
    assert pieces[0].lost_before + len(pieces) == 1000
