kind: deck
request: >-
  Lunchtime talk on running better meetings for team leads at Juniper & Quoll. Four slides after the
  title slide, no more. Our new house rule is that meetings default to 25 or 50 minutes and Friday
  afternoons are meeting-free. Keep it light.
topics: []
text: |
  # Meetings People Are Glad They Came To

  ## Could this be a message?
  - Meet to decide something, solve a problem or have a sensitive conversation
  - Send status updates in writing and let people read them over coffee
  - If you cannot name the outcome, hold off on the invitation until you can

  ## Our new house rule
  - Meetings at Juniper & Quoll now default to 25 or 50 minutes
  - The spare minutes are for stretching, not for one last agenda item
  - Friday afternoons are meeting-free, even for a quick catch-up

  ## While you have the room
  - Start on time and say what needs deciding
  - Invite the quieter voices in before the loudest get comfortable
  - Park side topics somewhere everyone can see them

  ## Stick the landing
  - Give every action an owner and a due date
  - Share the decisions the same day, while everyone still remembers them
  - Try it this week: shorten or cancel one recurring meeting
faults:
  - kind: wrong-count
    find: "## Stick the landing\n"
    with: "## Joining from home\n- Check that remote colleagues can hear everyone\n- Keep an eye on the chat for questions\n\n## Agendas that work\n- Write each item as a question to answer\n- Put the hardest one first\n\n## Stick the landing\n"
  - kind: repeated-text
    find: "- Start on time and say what needs deciding\n- Invite the quieter voices in before the loudest get comfortable\n- Park side topics somewhere everyone can see them\n"
    with: "- Meet to decide something, solve a problem or have a sensitive conversation\n- Send status updates in writing and let people read them over coffee\n- If you cannot name the outcome, hold off on the invitation until you can\n"
  - kind: cut-off
    find: "- Send status updates in writing and let people read them over coffee"
    with: "- Send status updates in writing so that the"
