"""This package tells quickly which moves of a game were proven, easy or in the opening burst."""
