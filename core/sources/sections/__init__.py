"""What a structure's fixed sections ask of the materials."""
