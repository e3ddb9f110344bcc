"""What the imports of pull histories, scores and maps share."""
