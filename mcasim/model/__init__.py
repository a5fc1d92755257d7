"""YAML in; a typed, frozen machine out."""
