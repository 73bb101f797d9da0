"""Gives each differentiable op its gradient, as one more op."""
