"""The one loop for pretraining and fine-tuning, with its devices, checkpoints and encoders."""
