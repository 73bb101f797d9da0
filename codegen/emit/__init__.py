"""From checked ops to text. C++ spellings are computed here; templates only lay them out."""
