def test_responses_forbid_inline_script_and_vary_by_htmx(client, db):
    response = client.get("/nowhere/")

    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "HX-Request" in response["Vary"]
