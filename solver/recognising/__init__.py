"""Tell mazes and output from each other and from chat. `roles.role_of` has the last word."""
