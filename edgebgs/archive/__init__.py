"""`scan`: from a recorder's files to events, clips and a page to review them, on one machine or on Ray."""
