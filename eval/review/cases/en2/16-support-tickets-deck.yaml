kind: deck
request: Make a deck of exactly 5 slides, not counting the cover, for the Fablewire product team on Q2
  support tickets. Data attached. End with what we should do.
topics: []
sheet: 16-support-tickets-deck.csv
text: |
  # Fablewire Support Tickets in Q2

  ## The quarter at a glance
  - Customers opened 1,500 tickets across six product areas
  - We resolved 1,350 of them, or 90%
  - That leaves 150 still open and waiting for a resolution

  ## Login and billing drive the volume
  - Login generated 480 tickets, 32% of the total
  - Billing came second with 360 tickets
  - Together they make up 56% of everything customers raised

  ## The backlog sits elsewhere
  | Area | Opened | Still open |
  |---|---|---|
  | Integrations | 240 | 72 |
  | Reporting | 180 | 27 |
  | Billing | 360 | 18 |
  | Mobile | 150 | 15 |
  | Login | 480 | 12 |
  | Notifications | 90 | 6 |

  ## Integrations needs attention
  - Only 70% of its tickets were resolved, the lowest rate of any area
  - It holds 48% of all open tickets
  - Login, by contrast, reached a 97.5% resolution rate

  ## What we should do
  - Assign an engineer to clear the integrations backlog
  - Read a sample of login tickets to find the common causes
  - Review open tickets by area at each planning meeting
faults:
  - kind: wrong-count
    find: |+
      ## Integrations needs attention
      - Only 70% of its tickets were resolved, the lowest rate of any area
      - It holds 48% of all open tickets
      - Login, by contrast, reached a 97.5% resolution rate

    with: ""
  - kind: false-growth
    find: Billing came second with 360 tickets
    with: Billing tickets jumped by 360
  - kind: empty-section
    find: |
      ## What we should do
      - Assign an engineer to clear the integrations backlog
      - Read a sample of login tickets to find the common causes
      - Review open tickets by area at each planning meeting
    with: |
      ## What we should do
      - ...
