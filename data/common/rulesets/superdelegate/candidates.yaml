# What the candidates go by, on every piece. The kit's texts type these letters too.
candidate-letters: {A: A, B: B}
