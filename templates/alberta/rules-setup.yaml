format: 1
components:
  figure-table: {space: {height: 80mm}}
