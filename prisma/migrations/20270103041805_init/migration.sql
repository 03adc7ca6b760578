-- CreateTable
CREATE TABLE "rooms" (
    "id" SERIAL NOT NULL,
    "dice_key" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "room_codes" (
    "code" TEXT NOT NULL,
    "room_id" INTEGER NOT NULL,

    CONSTRAINT "room_codes_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "log_rows" (
    "room_id" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "seat" TEXT NOT NULL,
    "command_id" TEXT NOT NULL,
    "format" INTEGER NOT NULL,
    "events" TEXT NOT NULL,
    "archives" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "log_rows_pkey" PRIMARY KEY ("room_id","seq")
);

-- CreateTable
CREATE TABLE "snapshots" (
    "room_id" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "snapshots_pkey" PRIMARY KEY ("room_id")
);

-- CreateTable
CREATE TABLE "device_rooms" (
    "device" TEXT NOT NULL,
    "room_id" INTEGER NOT NULL,
    "seated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "device_rooms_pkey" PRIMARY KEY ("device","room_id")
);

-- CreateTable
CREATE TABLE "drafts" (
    "device" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "draft" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "drafts_pkey" PRIMARY KEY ("device","id")
);

-- CreateIndex
CREATE INDEX "rooms_expires_at_idx" ON "rooms"("expires_at");

-- CreateIndex
CREATE INDEX "room_codes_room_id_idx" ON "room_codes"("room_id");

-- CreateIndex
CREATE UNIQUE INDEX "log_rows_room_id_command_id_seat_key" ON "log_rows"("room_id", "command_id", "seat");

-- CreateIndex
CREATE INDEX "device_rooms_room_id_idx" ON "device_rooms"("room_id");

-- AddForeignKey
ALTER TABLE "room_codes" ADD CONSTRAINT "room_codes_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "log_rows" ADD CONSTRAINT "log_rows_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "device_rooms" ADD CONSTRAINT "device_rooms_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;
