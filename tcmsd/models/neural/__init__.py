"""What the neural models share: from a record to tokens, the network, its budget and its training."""
