format: 1
components:
  figure-pieces: {space: {height: 80mm}}
