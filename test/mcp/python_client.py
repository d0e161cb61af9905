"""Calls every tool with the official Python client, and prints what came back. The argument is a URL, or a launch as JSON."""

import asyncio
import json
import sys

from mcp import Client, StdioServerParameters


async def main(server):
    seen = {}
    async with Client(server) as client:

        async def use(name, **arguments):
            reply = await client.call_tool(name, arguments)
            assert json.loads(reply.content[0].text) == reply.structured_content
            assert not reply.is_error, reply.structured_content["error"]
            seen[name] = reply.structured_content["result"]["type"]
            return reply.structured_content["result"]

        await use("health_check")
        await use("chat", message="Hello")
        await use("create_task_plan", goal="Pass the statistics exam", timeframe="3 weeks")
        await use("create_document", title="Remote work", content_spec="Attendance and equipment")
        await use("create_presentation", title="Remote work", slides=3)
        await use("create_image", prompt="A lighthouse")
        await use("create_pdf", title="通知", content="周五下午停电检修，请提前保存文件。")
        await use("create_presentation_bin", title="Review", slides=[{"title": "Results", "bullets": ["Sales rose"]}])
        await use("generate_document", request="Write a remote work policy", output_format="md")
        letter = await use("create_word", title="Offer", content="Dear {{name}}, welcome to the team.")
        staff = await use("create_spreadsheet", title="Staff", rows=[{"name": "Ada", "pay": 5}, {"name": "Bo", "pay": 7}])
        await use("fill_template", template=letter["file_id"], sheet=staff["file_id"])
        await use("edit_document", file=letter["file_id"], request='Replace "team" with "firm"')
        await use("read_document", file=letter["url"])
        await use("check_document", file=letter["file_id"])
        await use("get_artifact", file_id=letter["file_id"])
        sheet = await use("upload_file", filename="pay.csv", content="Team,Pay\nEast,5\nWest,7\n")
        first, second = [await use("harness_run", message="Make a report on pay.csv") for _ in range(2)]
        await use("reply_task", task_id=first["task_id"], files=[sheet["file_id"]])
        await use("get_task", task_id=first["task_id"])
        await use("cancel_task", task_id=second["task_id"])
        resource = await client.read_resource(f"octavo://files/{sheet['file_id']}")
        listed = [tool.name for tool in (await client.list_tools()).tools]
    print(json.dumps({"listed": listed, "seen": seen, "resource": resource.contents[0].text}))


given = sys.argv[1]
asyncio.run(main(given if given.startswith("http") else StdioServerParameters(**json.loads(given))))
