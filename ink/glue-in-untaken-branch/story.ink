One{false:<>}
Two{true:<>}
Three
