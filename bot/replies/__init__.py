"""Results as frozen replies, sized to Discord's limits. Nothing here does I/O."""
