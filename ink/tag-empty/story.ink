Bare. #
Mixed. # # kept
