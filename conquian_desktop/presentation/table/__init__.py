"""The table as one viewer has it: the flow of play, the selection and the snapshot."""
