title: My guidance course
languages: [en]
# The names of the files in en/, in reading order.
lessons: [steps]
# Students' progress is stored under this. Keep it once the course is out, and change it in any copy.
id: starter
