"""`conquian --self-test`: whether this installation is whole. Its report is in English."""
