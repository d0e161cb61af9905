kind: table
request: >-
  Risk register table for our customer conference, exactly 8 risks. Columns: Risk, Likelihood,
  Impact, Response, Owner. Use your judgement on ratings. Owners are Marisol Tenby (venue and
  catering), Kofi Brandreth (tech) and Elspeth Yarrow (speakers and attendees).
topics: []
text: |
  # Customer Conference Risk Register

  | Risk | Likelihood | Impact | Response | Owner |
  |---|---|---|---|---|
  | Venue becomes unavailable | Low | High | Identify a fallback venue and check the cancellation terms before paying any deposit | Marisol Tenby |
  | Dietary needs are missed | Medium | High | Collect needs at registration and label every dish with its allergens | Marisol Tenby |
  | Rooms are overcrowded | Medium | Medium | Match rooms to session bookings and plan overflow space | Marisol Tenby |
  | Internet connection fails | Medium | High | Arrange a backup connection and keep offline copies of all slides and demos | Kofi Brandreth |
  | Sound or projection fails | Medium | Medium | Rehearse in each room and bring spare microphones, cables and adapters | Kofi Brandreth |
  | Keynote speaker withdraws | Low | High | Brief a reserve speaker well ahead of the event | Elspeth Yarrow |
  | Registrations fall short | Medium | High | Track bookings weekly and follow up with personal invitations | Elspeth Yarrow |
  | Travel disruption delays attendees | Low | Medium | Share alternative routes and keep the opening session flexible | Elspeth Yarrow |
faults:
  - kind: wrong-count
    find: "| Rooms are overcrowded | Medium | Medium | Match rooms to session bookings and plan overflow space | Marisol Tenby |\n"
    with: ""
  - kind: placeholder
    find: "Brief a reserve speaker well ahead of the event"
    with: "TODO: add mitigation here"
