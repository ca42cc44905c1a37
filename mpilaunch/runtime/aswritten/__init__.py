"""Gives the commands of TrainJobs, JobSets and Volcano Jobs what their own operators would."""
