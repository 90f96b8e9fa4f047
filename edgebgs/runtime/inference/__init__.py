"""From pictures to scores: recipes, bundles, the input tensor and the engines."""
