kind: table
request: >-
  Make a first-day schedule table for new starters at Halcyard Insurance, in time order, with a line
  on what each session is for. Lunch with the team 12:30 in the canteen. Welcome 09:00 at reception.
  Laptop setup 09:30 at the IT desk. Shadowing 14:30 in Claims. Building tour 10:30 from reception.
  HR paperwork 11:15 and data protection 13:30, both in the Birch Room. Manager check-in 16:00, room
  not booked yet.
topics: []
text: |
  # Your First Day at Halcyard Insurance

  | Time | Session | Where | What it is for |
  |---|---|---|---|
  | 09:00 | Welcome | Reception | Say hello, settle in and hear how the day will run and who to ask for help |
  | 09:30 | Laptop setup | IT desk | Sign in for the first time and check that your email, calendar and other accounts work |
  | 10:30 | Building tour | From reception | Find your way around, including the fire exits and places to take a break |
  | 11:15 | HR paperwork | Birch Room | Complete your starter forms and ask about pay or leave |
  | 12:30 | Team lunch | Canteen | Get to know the people you will be working with |
  | 13:30 | Data protection | Birch Room | Learn how to handle customer information and report a concern |
  | 14:30 | Shadowing | Claims | Sit with a colleague and see how a claim is handled, asking questions as you go |
  | 16:00 | Manager check-in | ________ | Talk over the day and agree priorities for your first week |
faults:
  - kind: wrong-order
    find: "| 12:30 | Team lunch | Canteen | Get to know the people you will be working with |\n| 13:30 | Data protection | Birch Room | Learn how to handle customer information and report a concern |\n| 14:30 | Shadowing | Claims | Sit with a colleague and see how a claim is handled, asking questions as you go |\n"
    with: "| 13:30 | Data protection | Birch Room | Learn how to handle customer information and report a concern |\n| 14:30 | Shadowing | Claims | Sit with a colleague and see how a claim is handled, asking questions as you go |\n| 12:30 | Team lunch | Canteen | Get to know the people you will be working with |\n"
  - kind: markdown
    find: "Complete your starter forms and ask about pay or leave"
    with: "Complete your starter forms\\<br\\>Ask about pay or leave"
