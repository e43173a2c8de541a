"""The pages about the user themselves: profile, plan and account."""
