step skip
