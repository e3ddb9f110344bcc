"""The knapsack tab."""
