title: guidance-lab
languages: [ko, en]
lessons: [cfg, negative-prompt]
image: preview.png
# Readers' progress is stored under this, so it can never change.
id: guidance-lab
