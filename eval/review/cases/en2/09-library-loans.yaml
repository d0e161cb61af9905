kind: report
request: "I'm the librarian at Thistlewharf Academy. Turn this autumn term borrowing sheet into a short,
  upbeat report for staff: headlines, year groups, overdue books, and how teachers can help."
topics:
  - Headlines
  - Year groups
  - Overdue books
  - How teachers can help
sheet: 09-library-loans.csv
text: |
  # Autumn Term in the Thistlewharf Academy Library

  ## Headlines
  Our 800 pupils borrowed 3,200 books this term, an average of 4 each. Thank you to everyone who brought a class in or recommended a favourite.

  ## Year groups
  Year 7 led the way with 1,050 loans, or 7 per pupil. Year 8 came next with 750, followed by Year 9 with 560 and Year 10 with 420. Borrowing was lightest in Year 11, whose 180 loans work out at 1.5 per pupil. It picks up again in the Sixth Form, where 100 students took out 240 books.

  ## Overdue books
  We are waiting for 96 books to come home. Year 9 has the most, with 28, while the Sixth Form has just 6. A quick search of bags and lockers would make a real difference.

  ## How teachers can help
  - Remind your tutor group to return anything they have finished.
  - Send me a title that brings your subject to life.
  - Book a library lesson, especially if you teach Year 11.
faults:
  - kind: wrong-label
    find: Year 9 has the most, with 28
    with: Year 8 has the most, with 28
  - kind: empty-section
    find: |
      ## How teachers can help
      - Remind your tutor group to return anything they have finished.
      - Send me a title that brings your subject to life.
      - Book a library lesson, especially if you teach Year 11.
    with: |
      ## How teachers can help
  - kind: wrong-language
    find: A quick search of bags and lockers would make a real difference.
    with: 请同学们尽快检查书包和储物柜，按时归还图书。
