#!/bin/sh
# Counts one shard of a board in each task of a Slurm job array, in a folder that the nodes share:
#
#     sbatch --array=1-SHARDS count.sbatch SIZE SHARDS
#
# A task that is requeued or submitted again goes on from its checkpoint.
#SBATCH --job-name=queens
#SBATCH --requeue
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append
set -eu
size=$1 shards=$2 shard=$SLURM_ARRAY_TASK_ID
exec queens-cli count -n "$size" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$shard/$shards" --checkpoint "shard-$shard.ron"
