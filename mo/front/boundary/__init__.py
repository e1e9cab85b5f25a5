"""What the options change about a model's inputs and outputs. It works on source records, so for every framework."""
