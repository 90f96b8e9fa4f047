"""Cameras left running: their config, supervision, MQTT and the page."""
