import { createServer } from "node:http";
import { Server } from "socket.io";
import type { Declaration } from "../support/workload";
import { toyCheck } from "./toy-rules";

const http = createServer().listen(Number(process.env.PORT), process.env.HOST);
const io = new Server(http);

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("check", (declared: Declaration) => {
    io.to(room).emit("checked", toyCheck(socket.id, declared, 10));
  });
  socket.emit("joined");
});
