"""The charts and offline pages that the lab's report and the debrief are made of. Internal."""
