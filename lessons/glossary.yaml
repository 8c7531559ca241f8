version: 1
glossary: []
