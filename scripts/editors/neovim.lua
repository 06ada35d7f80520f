-- Waits for a problem in the open file, applies its first quick fix, saves, and prints the problem as JSON.
local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), "timed out waiting for " .. what)
end

vim.cmd.edit("AGENTS.md")
wait_for("a diagnostic", function() return #errors() > 0 end)
local problem = errors()[1]
local marked = vim.api.nvim_buf_get_text(0, problem.lnum, problem.col, problem.end_lnum, problem.end_col, {})
local is_greyed = vim.iter(vim.diagnostic.get(0)):any(function(each) return each._tags and each._tags.unnecessary end)

vim.ui.select = function(actions, _, choose) choose(actions[1]) end
vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.lsp.buf.code_action()
wait_for("the fix", function() return #errors() == 0 end)
vim.cmd("silent wall")

io.stdout:write(vim.json.encode({ rule = problem.code, marked = marked[1], isGreyed = is_greyed }))
