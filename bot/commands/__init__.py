"""One thin cog for each feature: get the input, run the job, send the reply."""
