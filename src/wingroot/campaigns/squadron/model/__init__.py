"""The data: settings, set-up, state, actions and events."""
