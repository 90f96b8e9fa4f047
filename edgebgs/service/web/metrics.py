"""A monitor's status, for Prometheus."""

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from edgebgs.service.status import Status

_OF_CAMERAS = (
    (GaugeMetricFamily, "online", "online", "Whether sound, changing pictures are being analysed."),
    (GaugeMetricFamily, "motion", "motion", "Whether a motion event is open."),
    (GaugeMetricFamily, "fps", "fps", "Sound frames taken each second."),
    (GaugeMetricFamily, "frame_age_seconds", "frame_age_s", "Time since the latest analysed frame arrived."),
    (GaugeMetricFamily, "restless_ratio", "restless", "The share of the view that flickers by habit."),
    (CounterMetricFamily, "frames", "frames", "Frames taken from the source."),
    (CounterMetricFamily, "analysed_frames", "analysed", "Of those, the frames that needed analysis."),
    (CounterMetricFamily, "dropped_frames", "dropped", "Frames passed over because the analysis was behind."),
    (CounterMetricFamily, "damaged_frames", "damaged", "Frames not analysed because data was lost."),
)


class Metrics:
    def __init__(self, status: Status) -> None:
        self._status = status

    def collect(self) -> list[Metric]:
        cameras, metrics = self._status.cameras, list[Metric]()
        for family, name, key, meaning in _OF_CAMERAS:
            metric = family(f"edgebgs_{name}", meaning, labels=["camera"])
            for camera in cameras:
                if (value := getattr(camera, key)) is not None:
                    metric.add_metric([camera.name], value)
            metrics.append(metric)
        labels = ["camera", "output"]
        failing = GaugeMetricFamily("edgebgs_output_fault", "Whether an output is failing.", labels=labels)
        dropped = CounterMetricFamily("edgebgs_output_dropped", "Frames or events that missed it.", labels=labels)
        for owner, outputs in (("", self._status.outputs), *((camera.name, camera.outputs) for camera in cameras)):
            for output in outputs:
                failing.add_metric([owner, output.name], bool(output.fault))
                dropped.add_metric([owner, output.name], output.dropped)
        return [metric for metric in (*metrics, failing, dropped) if metric.samples]
